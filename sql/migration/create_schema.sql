CREATE SCHEMA @schema@;
COMMENT ON SCHEMA @schema@ IS 'Statistically sound ranking and scoring (@title@).';
GRANT USAGE ON SCHEMA @schema@ TO PUBLIC;
