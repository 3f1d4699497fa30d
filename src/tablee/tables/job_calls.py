"""A job and its outcome as bytes, which is how they reach a worker and come back."""

import pickle
import traceback
from typing import Any

from tablee.engine.errors import reason_of
from tablee.tables.errors import JobFailed, RequestError


def answer_call(call: bytes) -> bytes:
    """Run a pickled function on its arguments. The answer is an error or None, and the result."""
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps((None, function(*arguments)))
    except ValueError as fault:
        return pickle.dumps((ValueError(reason_of(fault)), None))
    except RequestError as error:
        return pickle.dumps((error, None))
    except Exception:
        return pickle.dumps((JobFailed(traceback.format_exc()), None))


def read_answer(answer: bytes) -> Any:
    """The job's result, or its error raised here."""
    error, value = pickle.loads(answer)
    if error is not None:
        raise error
    return value
