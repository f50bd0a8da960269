CREATE FUNCTION @schema@._scipy_problem() RETURNS text
IMMUTABLE PARALLEL SAFE @kernel(300)@;
COMMENT ON FUNCTION @schema@._scipy_problem() IS
  'Why this server cannot use scipy, or NULL if it can.';
