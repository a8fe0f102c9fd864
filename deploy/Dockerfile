# From the repository's root:
#   docker build -f deploy/Dockerfile --target cpu -t winnow .
#   docker build -f deploy/Dockerfile --target cuda --build-arg PROFILES=release,cuda -t winnow-cuda .

FROM node:24-trixie-slim AS node

FROM maven:3.9-eclipse-temurin-25 AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:$PATH
ARG PROFILES=release
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -P"$PROFILES" -Dmaven.test.skip=true package \
 && mkdir /opt/winnow \
 && tar -xzf deploy/release/target/winnow-*.tar.gz -C /opt/winnow --strip-components=1

FROM eclipse-temurin:25-jre-resolute AS cpu
# PostgreSQL's client is for backups. Ubuntu keeps only a package's latest version.
# hadolint ignore=DL3008
RUN apt-get update \
 && apt-get install -y --no-install-recommends curl postgresql-client-18 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --create-home --home-dir /var/lib/winnow winnow
COPY --from=build /opt/winnow /opt/winnow
ENV PATH=/opt/winnow:$PATH HOME=/var/lib/winnow WINNOW_METRICS_ADDRESS=0.0.0.0:9464
USER 10001
WORKDIR /var/lib/winnow
EXPOSE 8080 9464
HEALTHCHECK --start-period=60s CMD ["curl", "-fsS", "http://127.0.0.1:9464/ready"]
ENTRYPOINT ["winnow"]
CMD ["serve", "--host", "0.0.0.0"]

# DJL looks for the CUDA runtime, and then downloads the libtorch that fits it into $HOME.
FROM nvidia/cuda:12.8.1-base-ubuntu24.04 AS cuda
RUN useradd --uid 10001 --create-home --home-dir /var/lib/winnow winnow \
 && ln -sf libcudart.so.12 /usr/local/cuda/lib64/libcudart.so
COPY --from=cpu /opt/java/openjdk /opt/java/openjdk
COPY --from=build /opt/winnow /opt/winnow
ENV JAVA_HOME=/opt/java/openjdk PATH=/opt/winnow:$PATH HOME=/var/lib/winnow \
    LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH WINNOW_METRICS_ADDRESS=0.0.0.0:9464
USER 10001
WORKDIR /var/lib/winnow
EXPOSE 9464
ENTRYPOINT ["winnow"]
CMD ["worker", "--role", "model"]
