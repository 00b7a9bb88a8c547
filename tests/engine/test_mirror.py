from pathlib import Path

from helpers.converting import write_files

from hipify import Settings
from hipify.project.mirror import mirror, mirrored


def test_lines_keep_their_numbers(tmp_path):
    source = "#ifdef A\n#include <cuda.h>\n#include <cuda.h>\n#endif\nint line5;\n"
    write_files(tmp_path, {'say "hi".cu': source})
    (file,) = mirror([tmp_path / 'say "hi".cu'], tmp_path / "mirror", Settings())
    marker = f'#line 5 "{tmp_path}/say \\042hi\\042.cu"'
    assert Path(file.output).read_text().splitlines()[-2:] == [marker, "int line5;"]


def test_the_copy_of_a_deleted_header_hides_no_other(tmp_path):
    write_files(tmp_path, {"a.cu": '#include "v.h"\n', "v.h": "int old;", "inc/v.h": "int new;"})
    settings = Settings(include_dirs=[tmp_path / "inc"])
    copy = mirrored(tmp_path / "v.h", tmp_path / "mirror")
    mirror([tmp_path / "a.cu"], tmp_path / "mirror", settings)
    assert copy.exists()
    (tmp_path / "v.h").unlink()
    mirror([tmp_path / "a.cu"], tmp_path / "mirror", settings)
    assert not copy.exists()
