-- A long table often repeats itself, and then what follows has far fewer rows to handle.
SELECT @gathered@, array_agg(merged) AS "@repeats@"
      FROM (
        SELECT @names@, count(*)::float AS merged
        FROM (SELECT @cells@ FROM (
      @arrays@) AS arrays) AS cells
        GROUP BY @names@
      ) AS groups
