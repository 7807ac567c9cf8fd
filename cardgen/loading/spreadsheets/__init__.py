"""CSV, TSV, XLSX and ODS files to tables of cells."""
