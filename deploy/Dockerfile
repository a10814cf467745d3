# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY companion companion
RUN python -m venv /opt/companion && /opt/companion/bin/pip install --no-cache-dir '.[report]'

FROM python:3.11-slim
COPY --from=build /opt/companion /opt/companion
ENV PATH=/opt/companion/bin:$PATH PYTHONUNBUFFERED=1
# The report's plots need a cache, and the user has no home.
ENV MPLCONFIGDIR=/tmp/matplotlib
# itzg/minecraft-server writes its files as 1000:1000 unless told otherwise.
RUN install -d -o 1000 -g 1000 /casino
USER 1000:1000
# Holds config.yaml and data/.
WORKDIR /casino
ENTRYPOINT ["companion"]
CMD ["run"]
