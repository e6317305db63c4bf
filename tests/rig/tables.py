"""Tables that are kept in a module for each service."""

import importlib
import pkgutil


def tables(package: str, name: str) -> list:
    """The variable `name` of each of the package's modules that has one."""
    found = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    modules = [importlib.import_module(module.name) for module in found]
    return [getattr(module, name) for module in modules if hasattr(module, name)]
