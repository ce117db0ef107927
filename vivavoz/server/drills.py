"""The routes of drills and their sets."""

from fastapi import APIRouter

router = APIRouter()
