ARG BUILDER=rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /build
# Static, so that the image needs no C library. Naming the target keeps the flag away from build scripts and macros.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# The dependencies alone, in a layer that outlives changes to the source.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src && printf '//! Stub.\nfn main() {}' > src/main.rs && cargo build --profile dist --locked

COPY src src
RUN touch src/main.rs && cargo build --profile dist --locked && cp target/*/dist/perfect-play /build/

FROM scratch
COPY --from=build /build/perfect-play /perfect-play
USER 65532:65532
ENV PERFECT_PLAY_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/perfect-play", "healthcheck"]
ENTRYPOINT ["/perfect-play"]
