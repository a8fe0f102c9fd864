GRANT SELECT ON flyway_schema_history TO ${application};

-- Tables of later migrations are ordinary: the application may read and write them.
ALTER DEFAULT PRIVILEGES GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO ${application};
ALTER DEFAULT PRIVILEGES GRANT USAGE ON SEQUENCES TO ${application};
