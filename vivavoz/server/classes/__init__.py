"""The routes of a teacher's classes."""

from fastapi import APIRouter

router = APIRouter()
