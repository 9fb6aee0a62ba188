"""Stands in for the browser's key agreement in tests and benchmarks."""

_PRIME = 2**255 - 19


class ToyCurve:
    """Diffie-Hellman with exponents far too small to be safe, and keys of the real size."""

    def public_key(self, secret: bytes) -> bytes:
        return self.agree(secret, (2).to_bytes(32))

    def agree(self, secret: bytes, public_key: bytes) -> bytes:
        base = int.from_bytes(public_key)
        power = pow(base, int.from_bytes(secret[:8]), _PRIME)
        return power.to_bytes(32) if 1 < base < _PRIME else b""


CURVE = ToyCurve()
