LANGUAGE plpgsql AS $$
BEGIN
  RETURN state.rank;
END
$$
