"""How a build lays a machine out, as its manifest says."""
