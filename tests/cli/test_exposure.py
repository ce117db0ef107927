import asyncio
import ssl
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.listening import listening
from vivavoz.cli.exposure import exposure_notes, listening_options
from vivavoz.runtime.access_settings import AccessSettings
from vivavoz.runtime.errors import UserError


def self_signed(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "cert.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return AccessSettings(tls_cert=folder / "cert.pem", tls_key=folder / "key.pem")


async def test_the_pages_are_served_over_tls(app, tmp_path):
    access = self_signed(tmp_path)
    trusting = ssl.create_default_context(cafile=access.tls_cert)
    async with (
        listening(app, **listening_options(access)) as url,
        httpx.AsyncClient(verify=trusting, trust_env=False) as https,
    ):
        page = await https.get(url.replace("http://127.0.0.1", "https://localhost"))
    assert "Vivavoz" in page.text


def test_a_certificate_without_its_key_is_explained(tmp_path):
    cert, key = (access := self_signed(tmp_path)).tls_cert, access.tls_key
    for given in ({"tls_cert": cert}, {"tls_key": key}, {"tls_cert": key, "tls_key": cert}):
        with pytest.raises(UserError, match="VIVAVOZ_TLS_KEY"):
            AccessSettings(**given)


async def test_a_server_on_a_network_says_that_it_lacks_an_admin_and_https(app):
    async def notes(is_loopback):
        return " ".join(await asyncio.to_thread(list, exposure_notes(app.services, is_loopback)))

    assert await notes(is_loopback=True) == ""
    app.services.accounts.require_logins()
    said = await notes(is_loopback=False)
    assert "--role admin" in said and "no HTTPS" in said
