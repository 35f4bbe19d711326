"""Find the catalogue keys that source code names, and compare them with the entries.

Babel's own extractors see only a literal in a call. These also follow f-strings, conditions and
local names. What is known only at run time becomes a wildcard: `*` for one part of a key, and
`**` for any number of parts.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import IO, Any, NamedTuple

import jinja2
from babel.messages.extract import extract_from_dir
from jinja2 import nodes

#: The functions whose first argument is a key.
KEYWORDS = ("say", "saying")
IN_TEMPLATES = ("dated", "explained")
#: Babel's comment on a string that is no argument of those functions, and so may not be a key.
ELSEWHERE = "elsewhere"
#: Strings such as "board.css". PDFs are named from the catalogue, which has a key "roster.pdf".
FILE_NAME = re.compile(r"[^.]+\.(bin|css|csv|html|ipynb|js|json|md|py|sqlite|svg|txt|xlsx|zip)")

Extracted = tuple[int, str, str, list[str]]  # for Babel: line, no function, key and comments


class Use(NamedTuple):
    pattern: str
    place: str  # file and line
    is_said: bool  # if not, it is a string that may be passed on to `say`


def uses(source: Path, functions: Iterable[str] = KEYWORDS) -> list[Use]:
    """Every key or pattern of keys in the Python and the page templates under `source`."""
    methods: Any = [("**.py", _extract_python), ("**.j2", _extract_jinja)]
    found = extract_from_dir(source, methods, keywords=dict.fromkeys(functions))
    return [
        Use(str(pattern), f"{source.name}/{file}:{line}", ELSEWHERE not in comments)
        for file, line, pattern, comments, _ in found
    ]


def missing(found: Iterable[Use], keys: Collection[str]) -> list[str]:
    """One line for each use that no key answers.

    Outside a call, a string is taken for a key if it starts as some key does and is no file's
    name. It may be the first parts of a key, which other code completes.
    """
    heads = {key.partition(".")[0] for key in keys}
    lines = []
    for pattern, place, is_said in found:
        if is_said or (pattern.partition(".")[0] in heads and not FILE_NAME.fullmatch(pattern)):
            may_go_on = not is_said and "*" in pattern
            if not matches(pattern, keys) and not (may_go_on and matches(f"{pattern}.**", keys)):
                lines.append(f"{place}: {pattern}: no English")
    return list(dict.fromkeys(lines))


def unused(found: Iterable[Use], keys: Collection[str]) -> list[str]:
    """The keys that no use can reach."""
    reached = {key for use in found for key in matches(use.pattern, keys)}
    return [key for key in keys if key not in reached]


def matches(pattern: str, keys: Collection[str]) -> list[str]:
    if "*" not in pattern:
        return [pattern] if pattern in keys else []
    expression = re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", "[^.]+")
    return list(filter(re.compile(expression).fullmatch, keys))


def _extracted(line: int, texts: Iterable[str], is_said: bool) -> Iterator[Extracted]:
    for text in texts:
        # A blank at the start is a key in itself, and a dot at the end makes a prefix.
        pattern = re.sub(r"^\*+|(?<=\.)$", "**", re.sub(r"\*+", "*", text))
        is_like_a_key = "." in pattern and re.fullmatch(r"[\w*.-]+", pattern)
        if re.search(r"\w", pattern) and (is_said or is_like_a_key):
            yield line, "", pattern, [] if is_said else [ELSEWHERE]


def _extract_python(file: IO[bytes], keywords: Any, *_: Any, **__: Any) -> Iterator[Extracted]:
    def visit(node: ast.AST, scope: ast.AST) -> Iterator[Extracted]:
        children: Iterable[ast.AST] = ast.iter_child_nodes(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                scope = node
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [key, *_]) if name in keywords:
                yield from _extracted(node.lineno, _python_texts(key, scope), is_said=True)
            case ast.Constant(str()) | ast.JoinedStr():
                yield from _extracted(node.lineno, _python_texts(node, scope), is_said=False)
                children = _computed_parts(node)
        for child in children:
            yield from visit(child, scope)

    module = ast.parse(file.read())
    return visit(module, module)


def _computed_parts(node: ast.AST) -> Iterator[ast.AST]:
    """The expressions in a string's blanks, less the literal text, which is no key by itself."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FormattedValue | ast.IfExp | ast.JoinedStr | ast.Constant):
            yield from _computed_parts(child)
        else:
            yield child


def _python_texts(node: ast.expr, scope: ast.AST, seen: tuple[str, ...] = ()) -> list[str]:
    """Each text that an expression may give. `seen` holds the names that are being followed."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return _joined(_python_texts(part, scope, seen) for part in parts)
        case ast.FormattedValue(value):
            return _python_texts(value, scope, seen)
        case ast.IfExp(_, body, orelse):
            return _python_texts(body, scope, seen) + _python_texts(orelse, scope, seen)
        case ast.Subscript(ast.Tuple(choices)):
            return [text for choice in choices for text in _python_texts(choice, scope, seen)]
        case ast.Name(name) if name not in seen and (only := _only_value(name, scope)):
            return _python_texts(only, scope, (*seen, name))
    return ["*"]


def _only_value(name: str, scope: ast.AST) -> ast.expr | None:
    """What `name` is given, if one plain assignment is all that sets it."""
    times, only = 0, None
    for node in ast.walk(scope):
        match node:
            case ast.Assign([ast.Name(target)], value) if target == name:
                only = value
            case ast.Name(target, ast.Store()) | ast.arg(target) if target == name:
                times += 1
    return only if times == 1 else None


def _extract_jinja(file: IO[bytes], keywords: Any, *_: Any, **__: Any) -> Iterator[Extracted]:
    functions = (*keywords, *IN_TEMPLATES * ("say" in keywords))
    for call in jinja2.Environment().parse(file.read().decode()).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in functions:
            texts = _jinja_texts(call.args[0])
            texts += [f"{text}.how" for text in texts if call.node.name == "explained"]
            yield from _extracted(call.lineno, texts, is_said=True)


def _jinja_texts(node: nodes.Node | None) -> list[str]:
    match node:
        case nodes.Const(value=str(text)):
            return [text]
        case nodes.Concat(nodes=parts):
            return _joined(map(_jinja_texts, parts))
        case nodes.CondExpr(expr1=first, expr2=second):
            return _jinja_texts(first) + _jinja_texts(second)
    return ["*"]


def _joined(parts: Iterable[list[str]]) -> list[str]:
    return ["".join(texts) for texts in product(*parts)]
