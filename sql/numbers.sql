-- An array argument as compiled code takes it: of the right shape, from 1, and with NaN for NULL.
-- `first` is the function's first array, which the others must match.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  ignored text;
BEGIN
  IF vals IS NULL OR first_length IS NULL THEN
    RETURN NULL;
  ELSIF name <> first_name THEN
    ignored := @schema@._check_array(caller, first_name, first_dimensions, first_length, '', first_length);
  ELSIF first_dimensions > 1 THEN
    vals := ARRAY(SELECT unnest(vals));  -- an array on its own has no other to keep in step with
  END IF;
  ignored := @schema@._check_array(
    caller, name, coalesce(array_ndims(vals), 1), cardinality(vals), first_name, first_length);
  IF 'NaN' = ANY (vals) THEN
    ignored := @schema@._reject_nan_in(caller, name);
  END IF;
  RETURN array_replace(vals[:], NULL, 'NaN');
END
$$
