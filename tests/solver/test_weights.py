import ast
from pathlib import Path

import pytest

import feltwise


@pytest.mark.parametrize("package", ["solver", "bots"])
def test_no_sum_is_left_to_blas_whose_rounding_differs_by_processor(package):
    files = [*(Path(feltwise.__file__).parent / package).rglob("*.py")]
    by_blas = ("dot", "vdot", "inner", "matmul", "tensordot", "einsum", "linalg")
    found = {
        file.name
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.MatMult) or getattr(node, "attr", None) in by_blas
    }
    assert files and not found
