# The sync server. See docs/server.md.

FROM rust:1-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package scriptorium-server

FROM debian:trixie-slim
# The certificates are for a PostgreSQL that is reached over TLS.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin scriptorium \
    && install --directory --owner scriptorium --group scriptorium --mode 700 /data
COPY --from=build /source/target/release/scriptorium-server /usr/local/bin/

USER 10001:10001
WORKDIR /data
VOLUME /data
# As variables, these also hold for commands that `docker exec` runs.
ENV SCRIPTORIUM_DATABASE=/data/library.sqlite SCRIPTORIUM_BIND=0.0.0.0:30100
EXPOSE 30100
ENTRYPOINT ["scriptorium-server"]
CMD ["serve"]
