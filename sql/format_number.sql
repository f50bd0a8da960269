-- A number with all its digits, whatever the caller's setting.
LANGUAGE sql SET extra_float_digits = 1 RETURN x::text
