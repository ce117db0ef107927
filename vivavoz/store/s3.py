"""Recordings in an S3 bucket. They are encrypted before they leave."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.variables import bad_setting
from vivavoz.store.keys import Cipher
from vivavoz.store.recordings import checked

_CONFIG = Config(
    connect_timeout=3,
    read_timeout=20,
    retries={"total_max_attempts": 2, "mode": "standard"},
    # Many compatible stores refuse AWS's newer checksums, and the envelope has its own.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)


class RecordingBucket:
    def __init__(self, url: str, cipher: Cipher) -> None:
        """`s3://bucket/prefix` is AWS; `https://key:secret@host/bucket/prefix` is any store."""
        parts = urlsplit(url)
        host = parts.netloc.rpartition("@")[2]
        path = f"{host}{parts.path}" if parts.scheme == "s3" else parts.path
        self._bucket, _, prefix = path.strip("/").partition("/")
        if not self._bucket:
            raise bad_setting("VIVAVOZ_S3_URL: put the bucket's name after the host.")
        self._prefix = f"{prefix}/" if prefix else ""
        self._cipher = cipher
        self._client: Any = boto3.Session().client(
            "s3",
            endpoint_url=None if parts.scheme == "s3" else f"{parts.scheme}://{host}",
            aws_access_key_id=unquote(parts.username) if parts.username else None,
            aws_secret_access_key=unquote(parts.password) if parts.password else None,
            region_name=parse_qs(parts.query).get("region", [None])[0],
            config=_CONFIG,
        )

    def put(self, name: str, flac: bytes) -> None:
        with _reachable():
            self._client.put_object(**self._at(name), Body=self._cipher.seal(flac, name))

    def get(self, name: str) -> bytes | None:
        with _reachable():
            try:
                sealed = self._client.get_object(**self._at(name))["Body"].read()
            except self._client.exceptions.NoSuchKey:
                return None
        return self._cipher.open(sealed, name)

    def names(self, folder: str = "") -> Iterator[str]:
        prefix = f"{self._prefix}{folder}/" if folder else self._prefix
        pages = self._client.get_paginator("list_objects_v2")
        with _reachable():
            for page in pages.paginate(Bucket=self._bucket, Prefix=prefix):
                keys = (each["Key"] for each in page.get("Contents", ()))
                yield from (key.removeprefix(self._prefix) for key in keys if key[-1] != "/")

    def delete(self, name_or_folder: str) -> None:
        is_name = checked(name_or_folder).count("/") == 2
        for name in [name_or_folder] if is_name else list(self.names(name_or_folder)):
            with _reachable():
                self._client.delete_object(**self._at(name))

    def check_writable(self) -> None:
        """Every server shares the bucket, so none should leave the pool because of it."""

    def _at(self, name: str) -> dict[str, str]:
        return {"Bucket": self._bucket, "Key": self._prefix + name}


@contextmanager
def _reachable() -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        cause = type(error).__name__
        if isinstance(error, ClientError):
            cause = error.response["Error"]["Code"]
        message = f"The store of recordings (VIVAVOZ_S3_URL) could not be used: {cause}."
        raise UserError("unavailable", message) from error
