#!/usr/bin/python3
"""Writes the C# declarations of throng.h's functions, and the methods that give a world inputs.

The structs and enums have names of their own in C#, so they are written by hand. This fails when
the layout of one differs from its twin's in throng.h.

Usage: csharp_declarations.py [--check]    With --check, it fails where it would have written.
"""

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADER = (ROOT / "simcore/api/include/throng.h").read_text(encoding="utf-8")
FOLDER = ROOT / "exporters/hosts/csharp"

# A type that is not listed has its C name, less "Throng".
TYPES = {
    "char": "byte", "void": "byte", "float": "float", "size_t": "Size", "int32_t": "int",
    "uint32_t": "uint", "uint64_t": "ulong", "ThrongAgent": "ulong", "ThrongObject": "uint",
    "ThrongPack": "ulong", "ThrongWorld": "ulong", "ThrongEvent": "CrowdEvent",
    "ThrongMeshPart": "NativeMeshPart", "ThrongPackOptions": "Axes",
    "ThrongRestoreChange": "NativeRestoreChange", "ThrongTransform": "AgentTransform",
    "ThrongWorldOptions": "Callbacks.Options", "ThrongHooks": "RuntimeHooks.NativeHooks",
    # Engines have types with the plain names.
    "ThrongBox": "CrowdBox", "ThrongCamera": "CrowdCamera", "ThrongHit": "CrowdHit",
    "ThrongInstance": "CrowdInstance", "ThrongPrefab": "PrefabInfo", "ThrongShape": "CrowdShape",
    "ThrongDebugDraw": "NativeDebugDraw",
}
# The C# enum for each prefix of constants.
ENUMS = {
    "AXES": "Axes", "CHANGE": "ChangeKind", "EVENT": "EventKind", "FLAG": "AgentFlags",
    "STAGE": "Stage", "STATE": "Activity", "STEP": "CloseUpSteps", "COMMAND": "CrowdCommand",
    "DRAW": "CrowdLayers", "LOG": "CrowdLogLevel", "PART": "CrowdBodyPart",
    "SHAPE": "CrowdShapeKind",
}
# Names that C# reserves.
PARAMETERS = {"event": "name", "object": "target"}
# How a value is stored: as a whole number of some bits, a float or a pointer.
STORAGE = {
    "float": "float", "uint16_t": "16", "ushort": "16", "int32_t": "32", "uint32_t": "32",
    "ThrongObject": "32", "int": "32", "uint": "32", "bool": "32", "uint64_t": "64",
    "ThrongAgent": "64", "ThrongWorld": "64", "ulong": "64", "IntPtr": "pointer",
    "uint8_t": "8", "byte": "8",
}


@dataclass
class Parameter:
    type: str  # In C#, and without the pointer.
    name: str
    passing: str  # "value", "text", "in", "optional", "out", "array" or "outArray".
    may_be_zero: bool


@dataclass
class Function:
    result: str
    name: str
    parameters: list[Parameter]
    is_input: bool


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def csharp_type(c_type: str) -> str:
    return TYPES.get(c_type, c_type.removeprefix("Throng"))


def read_parameter(text: str, later: list[str], comment: str) -> Parameter:
    """`later` are the parameters after this one, which tell whether a pointer is to an array."""
    c_type, name = text.removeprefix("const ").replace("*", "").split()
    following = next((other for other in later if other != "size_t size"), "")
    is_array = re.fullmatch(r"size_t (capacity|\w*count)", following) is not None
    if "*" not in text:
        passing = "value"
    elif text.startswith("const char"):
        passing = "text"
    elif not text.startswith("const "):
        passing = "outArray" if is_array else "out"
    elif c_type == "ThrongVec3" and f"`{name}` may be null" in comment:
        passing = "optional"
    else:
        passing = "array" if is_array else "in"
    own_name = PARAMETERS.get(name, name[0] + pascal_case(name)[1:])
    return Parameter(csharp_type(c_type), own_name, passing, f"`{name}` may be zero" in comment)


def read_functions() -> list[Function]:
    functions = []
    for match in re.finditer(r"((?:///.*\n)*)THRONG_API (.+?) (throng_\w+)\(([^)]*)\);", HEADER):
        comment = " ".join(match[1].replace("///", " ").split())
        texts = [" ".join(text.split()) for text in match[4].split(",") if text != "void"]
        parameters = [read_parameter(text, texts[at + 1:], comment)
                      for at, text in enumerate(texts)]
        result = "IntPtr" if "*" in match[2] else csharp_type(match[2])
        is_input = match.start() > HEADER.index("\n// Inputs.")
        functions.append(Function(result, match[3], parameters, is_input))
    return functions


def wrapped(line: str, indent: int) -> str:
    """Breaks the line only after a comma."""
    joined = re.sub(r"(?<!,) ", "\0", line)
    return textwrap.fill(joined, 100, initial_indent=" " * indent, break_long_words=False,
                         subsequent_indent=" " * (indent + 4)).replace("\0", " ")


def declaration_of(function: Function) -> str:
    forms = {"value": "{}", "text": "{}[]", "in": "ref {}", "optional": "{}[]", "out": "out {}",
             "array": "{}[]", "outArray": "[Out] {}[]"}
    parameters = ", ".join(f"{forms[p.passing].format(p.type)} {p.name}"
                           for p in function.parameters)
    return ("    [DllImport(Library, CallingConvention = Cdecl)]\n" +
            wrapped(f"public static extern {function.result} {function.name}({parameters});", 4))


def method_parameter(parameter: Parameter, subject: Parameter) -> tuple[str, str]:
    """Returns how a method declares a parameter, if it does, and what it passes to C.

    `subject` is the last struct or array, which a size or a count refers to.
    """
    kind, name = parameter.type, parameter.name
    if kind == "Size":
        return (("", f"SizeOf<{subject.type}>()") if name == "size"
                else (f"int {name}", f"Leading({subject.name}, {name})"))
    if kind == "int" and re.match("is[A-Z]", name):
        return f"bool {name}", f"{name} ? 1 : 0"
    return {
        "text": (f"string {name}", f"Text.Encode({name})"),
        "in": (f"{kind} {name}", f"ref {name}"),
        "optional": (f"{kind}? {name} = null", f"ArrayOrNull({name})"),
        "array": (f"{kind}[] {name}", name),
        "value": (f"{kind} {name}" + (" = 0" if parameter.may_be_zero else ""), name),
    }[parameter.passing]


def method_of(function: Function) -> str:
    declared, passed = [], ["handle"]
    subject = function.parameters[0]
    for parameter in function.parameters[1:]:
        subject = parameter if parameter.passing in ("in", "array") else subject
        declaration, argument = method_parameter(parameter, subject)
        declared += [declaration] if declaration else []
        passed.append(argument)
    name = pascal_case(function.name.removeprefix("throng_world_"))
    return (wrapped(f"public void {name}({', '.join(declared)}) =>", 4) + "\n" +
            wrapped(f"Check({function.name}({', '.join(passed)}));", 8))


def generated_files() -> dict[str, str]:
    functions = read_functions()
    top = "// Written from throng.h by scripts/csharp_declarations.py.\n// clang-format off\n\n"
    size = "using Size = System.UIntPtr;\n\nnamespace Throng {\n\n"
    return {
        "NativeFunctions.cs": (
            f"{top}using System;\nusing System.Runtime.InteropServices;\n{size}"
            "  static partial class Native {\n" +
            "\n".join(map(declaration_of, functions)) + "\n  }\n\n}\n"),
        "WorldInputs.cs": (
            f"{top}using static Throng.Native;\n\nnamespace Throng {{\n\n"
            "  // Each input takes effect at the start of the next step.\n"
            "  public sealed partial class World {\n" +
            "\n\n".join(method_of(each) for each in functions if each.is_input) + "\n  }\n\n}\n"),
    }


def c_layout(c_type: str) -> list[str]:
    """Returns how each value in a type is stored, in order."""
    body = re.search(rf"typedef struct {c_type} \{{([^}}]*)\}}", HEADER)
    if body is None:
        return [STORAGE.get(c_type, "pointer")]
    layout = []
    for member in re.sub("//.*", "", body[1]).split(";")[:-1]:
        member_type, names = member.replace("const", "").split(None, 1)
        for name in names.split(","):
            count = 1
            for length in re.findall(r"\[(\d+)\]", name):
                count *= int(length)
            layout += (["pointer"] if "*" in member else c_layout(member_type)) * count
    return layout


def csharp_layout(name: str, source: str) -> list[str]:
    if name in STORAGE or re.search(rf"enum {name}\b", source):
        return [STORAGE.get(name, "32")]
    body = re.search(rf"^( +)[a-z ]*struct {name} \{{\n(.*?)^\1\}}", source, re.M | re.S)
    if body is None:
        return []
    field = (rf"^{body[1]}  (?:\[MarshalAs.*SizeConst = (\d+)\)\]\s+)?"
             r"(?:public |readonly )*(\w+)(?:\[\])? ([\w, ]+);")
    layout = []
    for length, kind, names in re.findall(field, body[2], re.M):
        layout += csharp_layout(kind, source) * int(length or 1) * len(names.split(","))
    return layout


def csharp_enum(name: str, source: str) -> dict[str, int]:
    body = re.search(rf"enum {name} \{{([^}}]*)\}}", source)
    members = re.findall(r"(\w+)(?: = (\d+))?", body[1] if body else "")
    return {member: int(value or at) for at, (member, value) in enumerate(members)}


def find_differences() -> list[str]:
    source = "\n".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.cs"))
    differences = []
    for c_type in re.findall(r"typedef struct (\w+)", HEADER):
        twin = csharp_type(c_type).split(".")[-1]
        if c_layout(c_type) != csharp_layout(twin, source):
            differences.append(f"The C# struct {twin} does not have the layout of {c_type}")
    enums: dict[str, dict[str, int]] = {}
    for constant, value in re.findall(r"THRONG_(\w+) = (\d+)", HEADER):
        prefix, _, rest = constant.partition("_")
        member = pascal_case(rest if prefix in ENUMS else constant)
        enums.setdefault(ENUMS.get(prefix, "Status"), {})[member] = int(value)
    return differences + [f"The C# enum {name} should be {members}"
                          for name, members in enums.items()
                          if members != csharp_enum(name, source)]


def main() -> int:
    faults = find_differences()
    for name, text in generated_files().items():
        path = FOLDER / name
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            faults.append(f"{name} is out of date. Run scripts/csharp_declarations.py")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
