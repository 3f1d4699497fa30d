"""Turn whatever a route raises into one line, in the language of the request."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from tablee.engine.errors import reason_of
from tablee.engine.translation import Phrase
from tablee.engine.validation import explain, validated
from tablee.server.gate import refusal_response
from tablee.server.refusals import (
    Broken,
    Invalid,
    Missing,
    Refused,
    Unavailable,
    WrongMethod,
    reason,
)
from tablee.server.routes.pages import missing_page
from tablee.server.workers.pool import JobFailed

log = logging.getLogger(__name__)


def answer_faults(app: FastAPI) -> None:
    # Starlette logs what reaches the handler of Exception, and only that.
    for kind in (Refused, ValueError, RequestValidationError, JobFailed, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, fault: Exception) -> Response:
    refusal = _as_refusal(request, fault)
    if isinstance(refusal, Missing) and not request.url.path.startswith("/api/"):
        return missing_page(request)
    response = refusal_response(refusal, request)
    if isinstance(fault, HTTPException):
        response.headers.update(fault.headers or {})
    return response


def _as_refusal(request: Request, fault: Exception) -> Refused:
    match fault:
        case Refused():
            return fault
        case RequestValidationError():
            return Invalid(_explain(request, fault))
        case ValueError():  # How the engine tells a user's mistake.
            return Invalid(reason_of(fault))
        case JobFailed():
            log.error("A worker's job failed: %s", fault)
            return Unavailable(reason("job_failed"))
        case HTTPException(status_code=WrongMethod.status):
            return WrongMethod(reason("wrong_method", method=request.method))
        case HTTPException(status_code=Refused.status):
            return Invalid(reason("body_shape"))
        case HTTPException():
            return Missing(reason("no_route"))
    return Broken(reason("fault"))


def _explain(request: Request, fault: RequestValidationError) -> Phrase:
    """FastAPI's own answer echoes the whole input."""
    error = fault.errors()[0]
    if error["loc"][0] != "body":
        return explain(error, str(error["loc"][-1]), {})
    field = getattr(request.scope.get("route"), "body_field", None)
    declared = field.field_info.annotation if field and isinstance(fault.body, dict) else None
    for model in (declared, *getattr(declared, "__args__", ())):
        if isinstance(model, type) and issubclass(model, BaseModel):
            try:
                validated(model, fault.body)
            except ValueError as refusal:
                return reason_of(refusal)
    return reason("body_shape")
