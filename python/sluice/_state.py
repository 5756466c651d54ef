"""The values of a module's variables, for one conversation."""

from __future__ import annotations

from ctypes import byref, c_void_p
from typing import TYPE_CHECKING, NoReturn

from ._abi import check, release_with, runtime

if TYPE_CHECKING:
    from ._runtime import Module


class State:
    """What a module's functions keep between the calls that get this as `state=`. Those calls take turns."""

    def __init__(self, module: Module) -> None:
        """A new state, with the variables' initial values."""
        handle = c_void_p()
        check(runtime().sluice_state_create, module._loaded.handle, byref(handle))
        self._adopt(module, handle)

    @classmethod
    def of(cls, module: Module) -> State:
        """The module's own state, which serves the calls that name none."""
        state = cls.__new__(cls)
        state._module, state._handle = module, c_void_p(runtime().sluice_module_state(module._loaded.handle))
        return state

    def reset(self) -> None:
        """Goes back to the initial values, even after a failed call has spoiled the state."""
        check(runtime().sluice_state_reset, self._handle)

    def copy(self) -> State:
        """A new state with the present values, which goes its own way from here."""
        handle = c_void_p()
        check(runtime().sluice_state_copy, self._handle, byref(handle))
        state = type(self).__new__(type(self))
        state._adopt(self._module, handle)
        return state

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a sluice.State lives on its device, and cannot be pickled")

    def _adopt(self, module: Module, handle: c_void_p) -> None:
        # A reset reads the module's weights, which may be in memory that the module keeps alive.
        self._module, self._handle = module, handle
        release_with(self, runtime().sluice_state_release, handle)
