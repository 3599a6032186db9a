# Quintet's server. docs/hosting.md says how to run it.
FROM docker.io/library/python:3.13-slim

RUN --mount=type=bind,target=/source pip install --no-cache-dir "/source[server]"
RUN useradd --system --uid 10001 quintet && install -d -o quintet /data /web

USER quintet
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/v1/health', timeout=8)"]
ENTRYPOINT ["quintet-server", "--host", "0.0.0.0", "--data", "/data", "--web", "/web"]
