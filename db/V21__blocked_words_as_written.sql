-- Each node works out what a word looks like, so that the list follows the rules for reading names.
alter table blocked_words drop column skeleton;
