"""Messages on a TCP stream, either way and on both ports: a 4-byte length, then that many bytes."""

LONGEST_MESSAGE = 1 << 20  # bytes. A full monitor frame of 22 robots has about 140 000.

_HEADER = 4


class FramingError(ValueError):
    """The stream announces a message beyond the limit, so nothing after it can be trusted."""


def frame(message: bytes) -> bytes:
    return len(message).to_bytes(_HEADER, "big") + message


class Unframer:
    """Puts messages back together, however the stream splits or joins them."""

    def __init__(self, longest: int = LONGEST_MESSAGE) -> None:
        self._longest = longest
        self._rest = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The messages that `data` completes."""
        data, messages, start = self._rest + data, [], 0
        while len(data) - start >= _HEADER:
            length = int.from_bytes(data[start : start + _HEADER], "big")
            if length > self._longest:
                raise FramingError(f"a message of {length} bytes; the limit is {self._longest}")
            end = start + _HEADER + length
            if end > len(data):
                break
            messages.append(data[start + _HEADER : end])
            start = end
        self._rest = data[start:]
        return messages
