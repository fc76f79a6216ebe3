"""Accidents that befall a database."""

import shutil
import sqlite3
from contextlib import closing

from feltwise.records.database.connection import DATABASE, WAL
from tests.support.sittings import files, query

PAGE = 4_096


def data(folder):
    return {
        name: held
        for name, held in files(folder).items()
        if name == DATABASE or (name == WAL and held)
    }


def as_if_killed_after(folder, sql):
    """Leaves the change in the WAL."""
    copy = folder.with_name("copy")
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        database.execute(sql)
        shutil.copytree(folder, copy)
    shutil.rmtree(folder)
    copy.rename(folder)


def fill_page(folder, page, byte=b"\0"):
    with (folder / DATABASE).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(byte * PAGE)


def spoil(folder, table):
    """Its root page."""
    [(page,)] = query(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    fill_page(folder, page, b"\xff")
