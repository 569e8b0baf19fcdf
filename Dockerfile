FROM python:3.12-slim

ENV PUZZLEBOT_DATA_DIR=/data \
    PUZZLEBOT_CACHE_DIR=/cache \
    PYTHONUNBUFFERED=1

WORKDIR /src
COPY pyproject.toml README.md ./
COPY bot bot
COPY solvers solvers
# What it installs is this checkout, which has no version to pin.
# hadolint ignore=DL3013
RUN pip install --no-cache-dir ".[all]" \
    && useradd --uid 10001 --no-create-home puzzlebot \
    && install -d -o puzzlebot /data /cache

USER 10001
WORKDIR /data
# Kernels suit the processor that builds the image. On another kind, the first start builds its own.
RUN puzzlebot prepare

VOLUME /data
HEALTHCHECK --start-period=2m CMD ["puzzlebot", "health"]
ENTRYPOINT ["puzzlebot"]
CMD ["run"]
