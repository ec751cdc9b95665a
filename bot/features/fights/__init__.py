"""/fight and its tracker."""
