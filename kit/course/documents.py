"""Every document of the course."""

from kit.course.blocks import Document
from kit.course.course import LESSONS
from kit.course.guides import overview, parents
from kit.course.plan import plan


def documents() -> tuple[Document, ...]:
    return overview(), *map(plan, LESSONS), parents()
