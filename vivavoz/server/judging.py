"""The routes of the exercise in judging AI output."""

from fastapi import APIRouter

router = APIRouter()
