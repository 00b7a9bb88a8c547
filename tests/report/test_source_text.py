import pytest

from hipify import Settings
from hipify.project.tree import convert_tree, find_input
from hipify.report.source_text import rows_of

COMMENTS = {
    "gbk": ("计算两个向量的和", "分配设备内存并拷贝数据"),
    "big5": ("計算兩個向量的和", "分配設備記憶體並複製資料"),
    "shift_jis": ("ベクトルの和を計算する", "デバイスのメモリを表示して確保する"),
    "euc_jp": ("ベクトルの和を計算する", "デバイスのメモリを確保する"),
    "euc_kr": ("두 벡터의 합을 계산한다", "장치 메모리를 할당한다"),
    "cp1251": ("Вычисляем сумму двух векторов", "Выделяем память"),
    "cp1252": ("Größe des Puffers prüfen", "mémoire allouée"),
    "utf_8": ("┌──┬──┐ ∑ ≤ 🚀", "计算 и größe"),
    "utf_8_sig": ("©", "é"),
    "utf_16": ("计算两个向量的和", "Выделяем память"),
}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", COMMENTS)
def test_a_few_comments_in_a_long_file_read_as_they_were_written(tmp_path, encoding, ending):
    first, second = COMMENTS[encoding]
    lines = [f"int value{number};" for number in range(600)]
    lines[70] = f"// {first}"
    lines[410] = f"cudaStream_t stream;  // {second}"
    (tmp_path / "a.cpp").write_bytes(ending.join(lines).encode(encoding))
    (file,) = convert_tree(find_input([tmp_path]), Settings()).files
    rows = [row for row in rows_of(file) if row.old_number]
    assert [row.old for row in rows] == lines
    assert rows[410].new == f"hipStream_t stream;  // {second}"
