DECLARE
  is_deferred boolean :=
    coalesce(nullif(current_setting('rankstats.defer_rebuilds', true), ''), 'off');
  patience interval := coalesce(nullif(caller_lock_timeout, '0'), '1 min');
  giving_up timestamptz := clock_timestamp() + patience;
  deadlock_check interval := current_setting('deadlock_timeout');
  turn interval := least('0.5 s', deadlock_check / 2, patience);
  deadline timestamptz;
  spare_ms integer;
  wanted regclass;
  older_transactions text[];
  holders text[];
  obstacle text;
  work jsonb;
  refusals jsonb;
  remaining text[];
BEGIN
@evict@

  FOR item IN
    SELECT *, id::regclass AS relation, refusals ->> id::text AS refusal
    FROM jsonb_to_recordset(work) AS (action text, id oid, statement text) WHERE action <> 'lock'
  LOOP
    IF item.action IN ('rebuild', 'reload') AND item.refusal IS NOT NULL THEN
      old_code_is_cached := true;
      RAISE WARNING 'could not % %: %', item.action, item.relation, item.refusal
        USING DETAIL = 'Connections that are open now may not use it until they reconnect.';
    ELSIF item.action = 'rebuild' AND NOT is_deferred THEN
      BEGIN
        EXECUTE format('REINDEX INDEX %s', item.relation);
        RAISE NOTICE 'Rebuilt index %', item.relation;
        CONTINUE;
      EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        RAISE WARNING 'could not rebuild %: %', item.relation, SQLERRM;
      END;
    END IF;
    IF item.statement IS NOT NULL THEN
      remaining := remaining || item.statement;
    END IF;
  END LOOP;

  -- Domains' checks are cached too, and a change to any constraint evicts them all.
  IF EXISTS (SELECT FROM pg_constraint WHERE contypid <> 0 AND oid >= 16384) THEN
    CREATE DOMAIN @schema@._eviction AS integer CHECK (true);
    DROP DOMAIN @schema@._eviction;
  END IF;

  IF remaining IS NOT NULL THEN
    RAISE WARNING 'Stored results are stale until you run these, in order, as their owners:'
      USING DETAIL = array_to_string(remaining, chr(10));
  END IF;
END;
