"""Compares what the release produced with what today's code produces."""

import re
from concurrent.futures import ThreadPoolExecutor

_VARYING_TEXT = {
    r"\d{4}-\d\d-\d\d": "<date>",
    r"\b\d+:\d\d\b": "<time>",
    r"(?<=\n1  Guest) +\d+(?=\n)": " <rating>",
    r"(?<=Recovery code: )\S+": "<code>",
    r"(?<=is the losing move\.)(.|\n(?!\n|\$|Missed wins))*": " <reasons>",
}


def with_each(steps, *versions):
    """Take the same steps with each version, at the same time, and list what they return."""
    with ThreadPoolExecutor() as threads:
        return list(threads.map(steps, versions))


def masked(text):
    """The text without the parts that differ from run to run: times and recovery codes.

    The coach's reasons for a lost game go too, since the manual lets their wording change.
    So does the guest's rating, which comes from the levels': those were assumed, and are measured.
    """
    for pattern, replacement in _VARYING_TEXT.items():
        text = re.sub(pattern, replacement, text)
    return text


def differences(released, current, varying=(), path="$"):
    """List where `current` JSON has lost or changed something. It may have more keys.

    Under a key that is named in `varying`, only the types and lengths must agree.
    """
    if type(released) is not type(current):
        return [f"{path} was {released!r}, and is now {current!r}"]
    found = []
    if isinstance(released, dict):
        for key, value in released.items():
            if key not in current:
                found.append(f"{path}.{key} is gone")
            elif key in varying:
                found += differences(_types(value), _types(current[key]), (), f"{path}.{key}")
            else:
                found += differences(value, current[key], varying, f"{path}.{key}")
    elif isinstance(released, list) and len(released) == len(current):
        for index, (old, new) in enumerate(zip(released, current, strict=True)):
            found += differences(old, new, varying, f"{path}[{index}]")
    elif released != current:
        found.append(f"{path} was {released!r}, and is now {current!r}")
    return found


def _types(value):
    if isinstance(value, list):
        return [_types(item) for item in value]
    return type(value).__name__


def assert_kept(released, current, varying=()):
    found = differences(released, current, varying)
    assert not found, "\n".join(found)
