"""The rigid bodies of rcssserver3d: the equations of ODE's `dWorldStep`, solved in linear time."""
