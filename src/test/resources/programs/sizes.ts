export enum Side {
    Frame = 8,
}
