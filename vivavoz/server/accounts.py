"""Logins, users and privacy."""

from fastapi import APIRouter

router = APIRouter()
