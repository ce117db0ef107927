FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY vivavoz vivavoz
RUN python -m venv /opt/vivavoz \
 && /opt/vivavoz/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --create-home vivavoz \
 && install --directory --owner vivavoz --group vivavoz --mode 700 /data /models
COPY --from=build /opt/vivavoz /opt/vivavoz
ENV PATH=/opt/vivavoz/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HF_HOME=/models/hub \
    VIVAVOZ_CACHE_DIR=/models \
    VIVAVOZ_DATA_DIR=/data \
    VIVAVOZ_LOG_FORMAT=json
USER 10001:10001
VOLUME ["/data", "/models"]
EXPOSE 8000
# The first start downloads the models.
HEALTHCHECK --interval=10s --timeout=5s --start-period=15m \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/readyz', timeout=4)"]
ENTRYPOINT ["vivavoz"]
CMD ["serve", "--host", "0.0.0.0"]
