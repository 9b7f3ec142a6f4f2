-- For a package: the version of its first game, which all its later games get too.
alter table tournaments add column rules_version integer;
