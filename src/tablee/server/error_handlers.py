"""Turn whatever a route raises into one line, in the language of the request."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from tablee.engine.errors import reason_of
from tablee.engine.translation import Phrase
from tablee.engine.validation import explain, validated
from tablee.server.middleware import error_response
from tablee.server.routes.pages import html_response
from tablee.tables.errors import (
    Invalid,
    JobFailed,
    MethodNotAllowed,
    NotFound,
    RequestError,
    as_request_error,
    reason,
)
from tablee.web.pages import Pages


def add_error_handlers(app: FastAPI) -> None:
    # Starlette logs what reaches the handler of Exception, and only that.
    for kind in (
        RequestError,
        ValueError,
        RequestValidationError,
        JobFailed,
        HTTPException,
        Exception,
    ):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, fault: Exception) -> Response:
    refusal = _as_refusal(request, fault)
    if isinstance(refusal, NotFound) and not request.url.path.startswith("/api/"):
        return html_response(request, Pages.missing, 404)
    response = error_response(refusal, request)
    if isinstance(fault, HTTPException):
        response.headers.update(fault.headers or {})
    return response


def _as_refusal(request: Request, fault: Exception) -> RequestError:
    match fault:
        case RequestValidationError():
            return Invalid(_explain(request, fault))
        case HTTPException(status_code=MethodNotAllowed.status):
            return MethodNotAllowed(reason("wrong_method", method=request.method))
        case HTTPException(status_code=RequestError.status):
            return Invalid(reason("body_shape"))
        case HTTPException():
            return NotFound(reason("no_route"))
    return as_request_error(fault)


def _explain(request: Request, fault: RequestValidationError) -> Phrase:
    """One line about the first error, where FastAPI's own answer would echo the whole input."""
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
