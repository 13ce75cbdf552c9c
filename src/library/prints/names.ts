/** Things that are made to order go by one of these, then by what they show: "picture of cat", "lettering hi". */
export const PICTURE = 'picture of ';
export const LETTERING = 'lettering ';
