"""An algorithm of Thrust's gets its header, where the file relies on another header to bring it in.

Thrust's headers used to include each other far more than rocThrust's do.

    #include <thrust/scan.h>                     #include <thrust/scan.h>
                                                 #include <thrust/extrema.h>
    thrust::max_element(first, last);            thrust::max_element(first, last);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.tables.shipped import shipped_table

_HEADER_OF = {
    name: f"thrust/{header}"
    for header, names in shipped_table("behaviour/thrust_headers.yaml")["headers"].items()
    for name in names
}


@rule(words={"thrust"})
def thrust_header(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    lines = (line.include for line in unit.file.built_includes)
    anchor = next((line for line in lines if line.name.startswith("thrust/")), None)
    if anchor is None or anchor.directive.name != "include":
        return
    used = (source[index + 2] for index in source.find("thrust") if source[index + 1] == "::")
    wanted = {_HEADER_OF[name] for name in used if name in _HEADER_OF}
    included = (file.included_names for file in (unit.file, *unit.headers))
    if missing := sorted(wanted.difference(*included)):
        end = source.line_end(source.starts[anchor.first])
        yield unit.insert_lines(end, *(f"#include <{header}>" for header in missing))
