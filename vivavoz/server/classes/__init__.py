"""The routes of a teacher's classes, and of her students."""

from fastapi import APIRouter, Depends

from vivavoz.server.access import not_a_student
from vivavoz.server.classes import concepts, results, review, rosters, student

router = APIRouter(prefix="/api/v1")
for teachers in (concepts, rosters, review, results):
    router.include_router(teachers.router, dependencies=[Depends(not_a_student)])
router.include_router(student.router)
