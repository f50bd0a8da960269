-- Locks the tables, and evicts their indexes' expressions from every connection's cache.
-- Queries queue behind a wait for a lock, so an attempt that takes too long lets go of all.
LOOP
  BEGIN
    wanted := NULL;
    refusals := '{}';
    PERFORM set_config('lock_timeout', ceil(1000 * extract(epoch FROM turn))::text, true);
    SELECT jsonb_agg(affected) INTO work FROM (
@affected@
    ) AS affected;

    -- Whoever finds a deadlock dies of it, and each looks once, deadlock_timeout into its wait.
    -- So we must stop waiting before anyone looks, and that includes those who wait already.
    SELECT least(clock_timestamp(), min(waitstart) FILTER (
             WHERE waitstart > clock_timestamp() - 1.1 * deadlock_check)) + turn,
           array_agg(DISTINCT virtualtransaction)
    INTO deadline, older_transactions FROM pg_locks;

    FOR item IN SELECT * FROM jsonb_to_recordset(work)
      AS (action text, id oid, name name, kind "char", owner oid, parent oid)
      WHERE action IN ('rebuild', 'reload') OR action = 'lock' AND pg_has_role(owner, 'USAGE')
    LOOP
      wanted := item.parent;
      spare_ms := floor(1000 * extract(epoch FROM deadline - clock_timestamp()));
      PERFORM set_config('lock_timeout', greatest(spare_ms, 1)::text, true);
      BEGIN
        IF item.action = 'lock' AND item.kind IN ('r', 'p') THEN
          EXECUTE format('LOCK TABLE ONLY %s %s', wanted, CASE WHEN spare_ms < 1 THEN 'NOWAIT' END);
        ELSE
          -- A rename evicts, and it locks the kinds of relation that LOCK does not take.
          EXECUTE format('ALTER TABLE %s RENAME TO rankstats_%s', item.id::regclass, item.id);
          EXECUTE format('ALTER TABLE %s RENAME TO %I', item.id::regclass, item.name);
        END IF;
      EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        refusals := refusals || jsonb_build_object(item.id, SQLERRM);
      END;
    END LOOP;
    PERFORM set_config('lock_timeout', ceil(1000 * extract(epoch FROM turn))::text, true);
    EXIT;
  EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    PERFORM pg_stat_clear_snapshot();
  END;

  SELECT array_agg(virtualtransaction), format('%s is in use by %s',
    coalesce(wanted::text, 'a table'), coalesce(string_agg(DISTINCT CASE
      WHEN pid IS NULL THEN 'a prepared transaction'
      ELSE format('process %s (%s)', pid,
                  concat_ws(', ', coalesce(usename, 'autovacuum'), nullif(application_name, '')))
    END, ', '), 'other transactions'))
  INTO holders, obstacle
  FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
  WHERE relation = wanted AND granted AND virtualtransaction = ANY (older_transactions)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
  -- A notice would not get out of an extension's script.
  RAISE WARNING 'waiting to upgrade: %', obstacle USING ERRCODE = '55P03';

  -- Asking again while they are there would only hold others up again.
  LOOP
    IF clock_timestamp() >= giving_up THEN
      RAISE 'nothing was changed, because %', obstacle USING ERRCODE = '55P03',
        HINT = 'Try again when that has ended, or set lock_timeout to keep trying for longer.';
    END IF;
    PERFORM pg_sleep_for(turn);
    EXIT WHEN NOT EXISTS (
      SELECT FROM pg_locks WHERE relation = wanted AND virtualtransaction = ANY (holders));
  END LOOP;
END LOOP;
