"""The routes of the oral gates."""

from fastapi import APIRouter

router = APIRouter()
