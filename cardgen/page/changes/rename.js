export const renameOpen = async () => {};
