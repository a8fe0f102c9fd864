-- Run once, by psql, as PostgreSQL's superuser. Winnow makes the application's role itself.
\getenv owner_password OWNER_PASSWORD
\getenv temporal_password TEMPORAL_PASSWORD

CREATE ROLE winnow_owner LOGIN CREATEROLE PASSWORD :'owner_password';
CREATE DATABASE winnow OWNER winnow_owner TEMPLATE template0
  ENCODING 'UTF8' LOCALE_PROVIDER builtin BUILTIN_LOCALE 'C.UTF-8';

CREATE ROLE temporal LOGIN PASSWORD :'temporal_password';
CREATE DATABASE temporal OWNER temporal;
CREATE DATABASE temporal_visibility OWNER temporal;
