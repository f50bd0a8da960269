-- An array argument as compiled code takes it: of the right shape, from 1, and with NaN for NULL.
-- `first` is the function's first array, which the others must match.
LANGUAGE plpgsql AS $$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF pg_catalog.int4eq(first_dimensions, 1) AND pg_catalog.int4le(first_length, @max_rows@)
     AND pg_catalog.int4eq(pg_catalog.array_ndims(vals), 1)
     AND pg_catalog.int4eq(pg_catalog.array_lower(vals, 1), 1)
     AND pg_catalog.int4eq(pg_catalog.cardinality(vals), first_length)
     AND 'NaN' OPERATOR(pg_catalog.<>) ALL (vals) THEN
    RETURN vals;
  ELSIF vals IS NULL OR first_length IS NULL THEN
    RETURN NULL;
  ELSIF pg_catalog.textne(name, first_name) THEN
    ignored := @schema@._check_array(
      caller, first_name, first_dimensions, first_length, '', first_length);
  ELSIF pg_catalog.int4gt(first_dimensions, 1) THEN
    vals := ARRAY(SELECT pg_catalog.unnest(vals));  -- on its own, it has no other to keep in step
  END IF;
  ignored := @schema@._check_array(caller, name, coalesce(pg_catalog.array_ndims(vals), 1),
    pg_catalog.cardinality(vals), first_name, first_length);
  IF 'NaN' OPERATOR(pg_catalog.=) ANY (vals) THEN
    ignored := @schema@._reject_nan_in(caller, name);
  END IF;
  RETURN pg_catalog.array_replace(vals[:], NULL, 'NaN');
END
$$
