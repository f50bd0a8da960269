DECLARE
  is_deferred boolean :=
    coalesce(nullif(current_setting('rankstats.defer_rebuilds', true), ''), 'off');
  remaining pg_catalog.text[];
  is_done boolean;
BEGIN
  FOR item IN
@affected@
  LOOP
    is_done := false;
    IF item.action IN ('rebuild', 'reload') THEN
      BEGIN
        -- The table first, as queries do, or this could deadlock with them.
        IF item.lockable IS NOT NULL THEN
          EXECUTE format('LOCK TABLE ONLY %s', item.lockable);
        END IF;
        -- Open connections, this one too, cache its expression with our old code inlined.
        -- A rename evicts that.
        EXECUTE format('ALTER TABLE %s RENAME TO rankstats_%s', item.relation, item.relation::oid);
        EXECUTE format('ALTER TABLE %s RENAME TO %I', item.relation, item.name);
        IF item.action = 'rebuild' AND NOT is_deferred THEN
          EXECUTE format('REINDEX INDEX %s', item.relation);
          is_done := true;
          RAISE NOTICE 'Rebuilt index %', item.relation;
        END IF;
      EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        old_code_is_cached := true;
        RAISE WARNING 'could not % %: %', item.action, item.relation, SQLERRM
          USING DETAIL = 'Connections that are open now may not use it until they reconnect.';
      END;
    END IF;
    IF item.statement IS NOT NULL AND NOT is_done THEN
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
