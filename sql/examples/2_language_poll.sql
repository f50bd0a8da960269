-- Which language is best liked? Pascal's 50% beats C++'s 48%, but rests on 48 votes against 1,043.
-- The Wilson bound asks what share the votes can vouch for, and puts C++ above Pascal.
SELECT rank() OVER (ORDER BY wilson_lower(likes, likes + dislikes) DESC) AS place,
       language, likes, dislikes,
       round(likes::numeric / (likes + dislikes), 4) AS share,
       round(wilson_lower(likes, likes + dislikes)::numeric, 4) AS wilson
FROM (VALUES ('Python', 2881, 115), ('SQL', 92, 70), ('C++', 503, 540), ('Pascal', 24, 24))
  AS poll (language, likes, dislikes)
ORDER BY place;
