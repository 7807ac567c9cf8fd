/** @param {File} _file */
export const importSpreadsheet = async (_file) => {};
