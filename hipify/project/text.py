"""Converting a text that need not be on disk, by itself."""

import os
from contextlib import closing

from hipify.project.cache import Job
from hipify.project.compile_flags import CompileFlags
from hipify.project.converter import Converter
from hipify.project.isolation import Isolated
from hipify.project.neighbours import Neighbours
from hipify.project.other_languages import left_as_it_is, other_language
from hipify.project.relevance import by_relevance
from hipify.rewrite.conversion import Conversion
from hipify.semantics.parser import Parser, ParseRequested
from hipify.semantics.setup import Layout, Setup
from hipify.settings import Settings


def convert_text(
    path: str, data: bytes, settings: Settings, inlines_support: bool = True
) -> Conversion:
    """Unless `inlines_support`, the result includes support headers as if they lay beside it."""
    if language := other_language(path, data):
        found = left_as_it_is(path, data, language)
        return Conversion(
            diagnostics=tuple(one for one in found if one.code not in settings.ignore)
        )
    folder = os.path.dirname(path)
    layout = Layout(folder, renames_sources=False, inlines_support=inlines_support)
    # The neighbours of a made-up name are nobody's project.
    neighbours = Neighbours(folder, is_whole_tree=False) if os.path.isfile(path) else None
    setup = Setup(settings._replace(dual=False), layout, neighbours)
    job = Job(path, CompileFlags(settings, folder).of(path), data=data)
    try:
        [conversion] = Converter(setup, Parser()).convert([job])
    except ParseRequested:
        with closing(Isolated(setup)) as worker:
            [conversion] = worker.convert([job])
    [conversion] = by_relevance({path: conversion}, lambda _: data).values()
    return conversion.without(conversion.requests)
